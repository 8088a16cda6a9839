use gridlit::scene::{DVec3, Material, Vec3};
use gridlit::script::model::{self, KEYWORDS, TokenKind, tokenize};

use crate::{outlines, scene};

#[derive(serde::Deserialize)]
struct Vector {
    script: String,
    min: [f64; 3],
    max: [f64; 3],
    corners: Vec<[f64; 3]>,
    edges: usize,
}

#[test]
fn scripts_build_the_geometry_that_ostrich_builds() {
    for line in include_str!("../data/model_scripts.jsonl").lines() {
        let Vector { script, min, max, corners, edges } = serde_json::from_str(line).unwrap();
        let scene = scene(&script);
        let near = |ours: DVec3, theirs: [f64; 3]| ours.abs_diff_eq(theirs.into(), 1e-3);
        assert!(near(scene.bounds().min, min) && near(scene.bounds().max, max), "{script}");

        let corner = |point| corners.iter().position(|&corner| near(point, corner)).expect(&script);
        let meshes = scene.meshes(None);
        let ends = meshes.iter().flat_map(|(_, mesh)| outlines(mesh)).map(|ends| ends.map(corner));
        let distinct: std::collections::HashSet<_> =
            ends.map(|[a, b]| [a.min(b), a.max(b)]).collect();
        assert_eq!(distinct.len(), edges, "{script}");
        assert!(
            (0..corners.len()).all(|i| distinct.iter().any(|ends| ends.contains(&i))),
            "{script}"
        );
    }
}

/// The number that `words` leave on top.
fn value(words: &str) -> f64 {
    scene(&format!("0 0 0 box {words} 0 0 translate")).bounds().min.x
}

#[test]
fn numbers_are_written_as_in_c() {
    let cases = [
        ("+2.", 2.0),
        ("-.5", -0.5),
        ("1E2", 100.0),
        ("007", 7.0),
        ("0x10", 16.0),
        ("-0X1.8p1", -3.0),
    ];
    for (text, expected) in cases {
        assert_eq!(value(text), expected, "{text}");
    }
}

#[test]
fn any_whitespace_case_and_comments_are_accepted() {
    let typed =
        "\u{feff}# a title\r\n2\t3\u{a0}5 BOX# [ no block\r1\u{2003}1 1\u{2028}Translate\r\n";
    assert_eq!(scene(typed).bounds(), scene("2 3 5 box 1 1 1 translate").bounds());
    assert_eq!(value(&format!("{}12345", " ".repeat(508))), 12345.0);
}

#[test]
fn right_angles_are_exact() {
    assert_eq!([value("180 sin"), value("-270 cos"), value("720 cos")], [0.0, 0.0, 1.0]);
    assert!((value("30 sin") - 0.5).abs() < 1e-15 && (value("-120 cos") + 0.5).abs() < 1e-15);
    assert_eq!(scene("2 3 5 box 90 180 270 rotate").bounds().size(), DVec3::new(5.0, 2.0, 3.0));
}

#[test]
fn loops_nest_and_index_is_the_innermost_round() {
    assert_eq!(value("0 4 [ index add ] repeat"), 6.0);
    assert_eq!(value("0 3 [ index [ 10 add ] repeat index add ] repeat"), 33.0);
    assert_eq!(value("7 0 [ 1 add ] repeat"), 7.0);
    assert_eq!(value("0 2.9[1 add]repeat"), 2.0);
    assert_eq!(value("0 1 49 div 147 mul [ 1 add ] repeat"), 3.0);
}

#[test]
fn definitions_ignore_case_see_the_callers_loop_and_may_recurse() {
    assert_eq!(value(": Square dup_work mul ; 3 SQUARE square"), 81.0);
    assert_eq!(value(": tally index add ; 0 5 [ tally ] repeat"), 10.0);
    assert_eq!(value(": count [ 1 add index count ] repeat ; 0 5 count"), 31.0);
}

#[test]
fn rand_is_repeatable_and_between_its_bounds() {
    // Pinned: a shared script must give the same model in every version and on every machine.
    assert_eq!(value("0 1 rand"), 0.602_627_607_191_017_3);
    assert_eq!(value("5 seed 0 1 rand"), value("0 1 rand 5 seed 0 1 rand"));
    let draws: Vec<f64> = (0..200).map(|seed| value(&format!("{seed} seed 7 3 rand"))).collect();
    assert!(draws.iter().all(|draw| (3.0..=7.0).contains(draw)));
    assert!((draws.iter().sum::<f64>() / 200.0 - 5.0).abs() < 0.3);
}

#[test]
fn an_alias_survives_merge() {
    assert_eq!(scene("1 1 1 box dup_obj merge").renderables.len(), 2);
    let after_merge = scene("1 1 1 box dup_obj 2 2 2 box merge swap_obj 9 0 0 translate merge");
    let lefts = after_merge.renderables.iter().map(|part| part.shape.bounds().min.x);
    assert_eq!(lefts.collect::<Vec<_>>(), [0.0, 0.0, 9.0]);
}

#[test]
fn merge_keeps_each_colour_and_a_later_colour_covers_them_all() {
    let materials = |script: &str| -> Vec<Material> {
        scene(script).renderables.iter().map(|part| part.material).collect()
    };
    let (red, blue) = (Material::new(1.0, 0.0, 0.0), Material::new(0.0, 0.0, 1.0));
    assert_eq!(materials("1 sphere 1 0 0 color 2 sphere merge"), [red, Material::default()]);
    assert_eq!(materials("1 sphere 1 0 0 color clone merge 0 0 1 color"), [blue, blue]);
}

#[test]
fn lights_sky_and_camera_are_stored() {
    let scene =
        scene("1 sphere  1 .5 0  0 0 -8 light  1 0 0  0 1 0 sky  1 2 3  4 5 7  0 1 0  40 camera");
    assert_eq!(
        (scene.lights[0].intensity, scene.lights[0].direction),
        (Vec3::new(1.0, 0.5, 0.0), Vec3::NEG_Z)
    );
    assert_eq!((scene.sky.top, scene.sky.bottom), (Vec3::X, Vec3::Y));
    let camera = scene.camera.unwrap();
    assert_eq!(
        (camera.eye().z, camera.target().z, camera.up(), camera.fov()),
        (3.0, 7.0, DVec3::Y, 40.0)
    );
}

#[test]
fn objects_left_under_the_top_one_are_counted_in_a_warning() {
    let warnings = model::run("1 sphere\n1 1 1 box\n2 sphere").unwrap().warnings;
    let [warning] = &warnings[..] else { panic!("{warnings:?}") };
    assert_eq!((warning.line, warning.column), (2, 7));
    assert!(warning.message.contains("2 objects") && warning.message.contains("`merge`"));
    for clean in ["1 sphere dup_obj", "1 sphere 2 sphere drop_obj 4 drop_work"] {
        assert!(model::run(clean).unwrap().warnings.is_empty(), "{clean}");
    }
}

#[test]
fn long_chains_of_merges_and_moves_neither_crawl_nor_overflow_the_stack() {
    for order in ["", "swap_obj"] {
        let script = format!("1 1 1 box 100000 [ 1 0 0 translate 1 1 1 box {order} merge ] repeat");
        assert_eq!(scene(&script).bounds().max.x, 100_001.0);
    }
}

#[test]
fn the_tokenizer_labels_any_text() {
    use TokenKind::*;
    let text = ":é 0x1F BOX;# [1\n3abc";
    let tokens: Vec<_> = tokenize(text).map(|token| (&text[token.span], token.kind)).collect();
    let expected = [
        (":", Keyword),
        ("é", Name),
        ("0x1F", Number),
        ("BOX", Keyword),
        (";", Keyword),
        ("# [1", Comment),
        ("3abc", Name),
    ];
    assert_eq!(tokens, expected);
}

#[test]
fn each_keyword_takes_as_many_numbers_as_its_stack_effect_says() {
    for keyword in KEYWORDS.iter().filter(|k| k.word.len() > 1 && k.word != "repeat") {
        let taken = keyword.effect.split('→').next().unwrap().split_whitespace();
        let count = taken.filter(|name| name.starts_with(char::is_lowercase)).count();
        let underflows = |count: usize| {
            let script = format!("3 [ 1 sphere ] repeat {} {}", "1 ".repeat(count), keyword.word);
            model::run(&script).is_err_and(|error| error.message.contains("the stack holds"))
        };
        assert!(!underflows(count) && (count == 0 || underflows(count - 1)), "{}", keyword.word);
    }
}

#[test]
fn the_manual_lists_every_keyword_as_the_editor_describes_it() {
    for model::Keyword { word, effect, summary, .. } in &KEYWORDS {
        let row = format!("| `{word}` | `{effect}` | {summary} |");
        assert!(include_str!("../../docs/model-scripts.md").contains(&row), "{row}");
    }
}
