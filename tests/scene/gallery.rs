use gridlit::script::model;

#[test]
fn every_gallery_script_has_a_title_and_runs_without_warnings() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/gallery"));
    let paths: Vec<_> = folder.unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() >= 6);
    for path in paths {
        let script = std::fs::read_to_string(&path).unwrap();
        let model = model::run(&script).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        assert!(script.starts_with("# ") && model.warnings.is_empty(), "{path:?}");
    }
}
