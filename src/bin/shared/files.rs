use std::fs::{self, File};
use std::io::{BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// `bytes` as UTF-8 text, decoded like [`gridlit::script::decode`] but without holding them all.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(Some(UTF_8)).bom_override(true).build(bytes)
}

/// Reads a whole script, refusing one of more than `limit` bytes.
pub fn read_text(path: &Path, limit: usize) -> Result<String> {
    let read = || -> Result<String> {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        let over_limit = || format!("it is over the limit of {limit} bytes");
        ensure!(length <= limit as u64, over_limit());
        let mut text = String::with_capacity(length as usize);
        // A pipe has no length to check beforehand.
        decoded(file).take(limit as u64 + 1).read_to_string(&mut text)?;
        ensure!(text.len() <= limit, over_limit());
        Ok(text)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Writes beside `path` and renames on success, so that a failure leaves an earlier file whole.
pub fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<()>,
) -> Result<()> {
    let replace = || -> Result<()> {
        // A symbolic link is followed, not replaced.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = std::path::absolute(&target)?.parent().context("not a file name")?.to_owned();
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        // `File::create_new` gives the usual permissions, where tempfile's own are owner-only.
        let draft = tempfile::Builder::new()
            .prefix(".gridlit-")
            .make_in(folder, |draft| File::create_new(draft))?;
        if let Ok(earlier) = fs::metadata(&target) {
            draft.as_file().set_permissions(earlier.permissions())?;
        }
        let mut out = BufWriter::with_capacity(1 << 16, draft.as_file());
        write(&mut out)?;
        out.flush()?;
        drop(out);
        draft.persist(target).map_err(|failure| failure.error)?;
        Ok(())
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}
