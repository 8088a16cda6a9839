use std::io::{self, BufReader};

use gridlit::format::jsonl::{self, Reader};

use crate::support::{rows, vectors};

const ROW: &str = r#"{"from":[0,0.5],"to":[-2,1],"polyline":3,"name":"a\"b","pixels":[[-1,0]]}"#;

fn error(text: &str) -> String {
    Reader::new(text.as_bytes()).find_map(Result::err).unwrap().to_string()
}

#[test]
fn rows_are_written_as_they_were_read() {
    let mut all = [rows(ROW), vectors("llvmpipe_lines"), vectors("triangles_top_left")].concat();
    all[1].coverage = Some(vec![0.25]);
    let mut out = Vec::new();
    all.iter().for_each(|row| jsonl::write(&mut out, row).unwrap());
    let text = String::from_utf8(out).unwrap();
    assert_eq!(text.lines().next(), Some(ROW));
    assert_eq!(rows(&text), all);
}

#[test]
fn rows_as_people_save_them_read_the_same() {
    let loose = ROW.replace(',', " ,\t").replace("[-1 ,\t0]", "[-1.0, -0.0]");
    let text = format!("\u{feff}{ROW}\r\n\r\n \t\n  {loose}  \r\n\u{feff}{ROW}");
    assert_eq!(rows(&text), [rows(ROW), rows(ROW), rows(ROW)].concat());
}

#[test]
fn a_bad_row_is_refused_with_its_line_and_cause() {
    for (row, cause) in [
        ("hello", "expected one JSON object a line"),
        ("[[0,0],[1,1]]", "expected one JSON object a line"),
        ("{", "cut short"),
        (r#"{"from":[0,0]}"#, r#"either "from" and "to", or "vertices""#),
        (r#"{"vertices":[[0,0],[1,1]]}"#, "expected an array of length 3 at column 25"),
        (r#"{"from":[0,0],"to":[3e9,0]}"#, "out of range"),
        (r#"{"from":[0,0],"to":[NaN,0]}"#, r#"at column 21: "NaN,0]}""#),
        (&format!("{ROW}\r{ROW}"), "not in CR alone"),
        (r#"{"from":[0,0],"to":[1,0],"pixels":[[0.5,0]]}"#, "pixel [0.5, 0.0] is not"),
        (&format!(r#"{{"deep":{}"#, "[".repeat(100_000)), "recursion limit"),
    ] {
        let message = error(&format!("{ROW}\n\n{row}\n{ROW}\n"));
        assert!(message.starts_with("line 3: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn an_endless_line_is_refused() {
    let mut reader = Reader::new(BufReader::new(io::repeat(b' ')));
    assert!(reader.next().unwrap().unwrap_err().message.contains("over the limit"));
    assert!(reader.next().is_none());
}
