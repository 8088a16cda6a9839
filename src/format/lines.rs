/// Trimmed lines with their numbers, from 1. LF, CRLF and CR each end a line.
pub fn lines(mut text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(std::iter::from_fn(move || {
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
        let (line, rest) = (!text.is_empty()).then(|| text.split_at(end))?;
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
        Some(line.trim())
    }))
}
