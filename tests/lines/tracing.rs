use gridlit::geometry::{Pixel, Segment};
use gridlit::line::{Algorithm, MAX_TRACED_STEPS, Options};
use proptest::prelude::*;

use crate::support::{algorithms, lit, options, seeded, segments};

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn a_trace_plots_the_same_pixels_from_lines_of_its_listing(
        algorithm in algorithms(|_| true), segment in segments(), options in options(),
    ) {
        let steps = algorithm.trace(segment, options).unwrap().steps;
        let plots: Vec<_> = steps.iter().filter_map(|step| Some(step.plot?.pixel)).collect();
        prop_assert_eq!(plots, lit(algorithm, segment, options));
        for step in steps {
            let listing = algorithm.listing(step.file);
            let line = listing.iter().find(|line| line.number == step.line).unwrap().text;
            prop_assert_eq!(line.contains("probe.plot("), step.plot.is_some(), "{}", line);
            let whole_statement = line.matches('(').count() == line.matches(')').count();
            prop_assert!(whole_statement && (line.contains('=') || step.plot.is_some()), "{}", line);
        }
    }

    #[test]
    fn an_explanation_agrees_with_the_pixels(
        algorithm in algorithms(|_| true), segment in segments(), options in options(),
    ) {
        let (pixels, start) = (lit(algorithm, segment, options), segment.from.pixel());
        for pixel in (0..25).map(|i| Pixel::new(start.x + i % 5 - 2, start.y + i / 5 - 2)) {
            let sentence = algorithm.explain(segment, options, pixel).unwrap();
            prop_assert_eq!(sentence.contains("is dark:"), !pixels.contains(&pixel), "{}", sentence);
            prop_assert!(!sentence.contains("NaN") && !sentence.contains("inf"), "{}", sentence);
        }
    }
}

#[test]
fn a_listing_has_no_trace_of_the_notes() {
    for &algorithm in Algorithm::ALL {
        for step in
            algorithm.trace(Segment::new((0.5, 0.5), (7.2, 4.9)), Options::default()).unwrap().steps
        {
            assert!(
                algorithm.listing(step.file).iter().all(|line| !line.text.contains('"')),
                "{}",
                step.file
            );
        }
    }
}

#[test]
fn a_very_long_trace_is_cut_short() {
    let trace = Algorithm::DiamondExit
        .trace(Segment::new((0.0, 0.0), (2e9, 5.0)), Options::default())
        .unwrap();
    assert!(trace.truncated && trace.steps.len() < MAX_TRACED_STEPS + 10);
}

#[test]
fn a_tie_is_called_a_tie() {
    let segment = Segment::new((0.5, 0.5), (4.5, 1.5));
    assert_eq!(
        Algorithm::Bresenham.explain(segment, Options::default(), Pixel::new(2, 1)).unwrap(),
        "Pixel (2, 1) is dark: at the centre of column 2 the line between the end pixels' centres \
         runs exactly along its edge, and this algorithm gives the tie to pixel (2, 0)."
    );
}
