//! The shaded and ray-cast modes, and pictures of two modes.

use std::collections::HashSet;

use crate::folder::Folder;

const SCENE: &str = "8 1 8 box -4 0 -4 translate  0.3 0.8 0.4 color
    2 sphere 0 -2 0 translate  merge  1 1 1  1 2 1 light";
const WIDTH: usize = 120;

fn picture(options: &str) -> Vec<[u8; 3]> {
    Folder::with(SCENE).pixels(&format!("--size {WIDTH}x80 {options}"))
}

fn count_differing(a: &[[u8; 3]], b: &[[u8; 3]], levels: u8) -> usize {
    a.iter().zip(b).filter(|(a, b)| (0..3).any(|i| a[i].abs_diff(b[i]) > levels)).count()
}

#[test]
fn shaded_and_rays_agree_in_each_view() {
    let mut distinct = HashSet::new();
    for view in ["", "--show depth", "--show normal", "--samples 3"] {
        let [shaded, rays] =
            ["shaded", "rays"].map(|mode| picture(&format!("--mode {mode} {view}")));
        assert!(count_differing(&shaded, &rays, 12) < rays.len() / 100, "{view}");
        assert!(distinct.insert(shaded), "{view}");
    }
}

#[test]
fn shadows_only_darken() {
    let (plain, shadowed) = (picture("--mode rays"), picture("--mode rays --shadows"));
    assert!(count_differing(&plain, &shadowed, 12) > 20);
    assert!(plain.iter().zip(&shadowed).all(|(a, b)| (0..3).all(|i| b[i] <= a[i])));
}

#[test]
fn an_outline_is_the_hidden_line_drawing_on_top() {
    let (lines, mut expected) = (picture("--mode hidden"), picture("--mode shaded"));
    expected
        .iter_mut()
        .zip(lines)
        .filter(|(_, line)| *line == [0; 3])
        .for_each(|(p, line)| *p = line);
    assert!(picture("--mode shaded --outline") == expected);
}

#[test]
fn a_split_takes_each_side_from_its_own_mode() {
    let (left, right) = (picture("--mode wire"), picture("--mode rays"));
    let side = |i: usize| if i % WIDTH < 30 { left[i] } else { right[i] };
    let expected: Vec<_> = (0..left.len()).map(side).collect();
    assert!(picture("--mode wire --split rays --split-at 0.25") == expected);
}

#[test]
fn a_diff_marks_and_counts_the_pixels_that_differ() {
    let differing = count_differing(&picture("--mode shaded"), &picture("--mode rays"), 1);
    let command = "render model.txt -o diff.png --size 120x80 --mode shaded --diff rays";
    assert_eq!(Folder::with(SCENE).succeed(command), format!("{differing} pixels differ\n"));
    let marked = picture("--mode shaded --diff rays").into_iter().filter(|pixel| pixel[0] == 255);
    assert_eq!(marked.count(), differing);
}
