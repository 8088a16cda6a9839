use super::Pixel;

/// Distinct pixels, for comparing what two rasterizers light.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PixelSet(
    /// Row by row, from left to right.
    Vec<Pixel>,
);

fn reading_order(pixel: &Pixel) -> (i64, i64) {
    (pixel.y, pixel.x)
}

impl FromIterator<Pixel> for PixelSet {
    fn from_iter<I: IntoIterator<Item = Pixel>>(pixels: I) -> Self {
        Self::with_repeats(pixels).0
    }
}

impl PixelSet {
    /// The set of these pixels, and the set of those that come more than once.
    pub fn with_repeats(pixels: impl IntoIterator<Item = Pixel>) -> (Self, Self) {
        let mut pixels: Vec<Pixel> = pixels.into_iter().collect();
        pixels.sort_by_key(reading_order);
        let repeats = pixels.chunk_by(Pixel::eq).filter(|same| same.len() > 1).map(|same| same[0]);
        let repeats = Self(repeats.collect());
        pixels.dedup();
        (Self(pixels), repeats)
    }

    /// The pixels, row by row.
    pub fn pixels(&self) -> &[Pixel] {
        &self.0
    }

    /// The pixels that `other` has too, and those that it lacks.
    pub fn split_by(&self, other: &Self) -> (Self, Self) {
        let mut others = other.0.iter().peekable();
        let (shared, own) = self.0.iter().partition(|&pixel| {
            while others.next_if(|other| reading_order(other) < reading_order(pixel)).is_some() {}
            others.peek() == Some(&pixel)
        });
        (Self(shared), Self(own))
    }

    /// Whether the sets share a pixel, or meet at an edge or a corner.
    pub fn touches(&self, other: &Self) -> bool {
        let around = |&Pixel { x, y }| (0..9).map(move |i| (y + i / 3 - 1, x + i % 3 - 1));
        self.0
            .iter()
            .flat_map(around)
            .any(|key| other.0.binary_search_by_key(&key, reading_order).is_ok())
    }

    /// The first pixel and the length of each horizontal run.
    pub fn runs(&self) -> impl Iterator<Item = (Pixel, usize)> {
        self.0.chunk_by(|a, b| a.y == b.y && a.x + 1 == b.x).map(|run| (run[0], run.len()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set<const N: usize>(pixels: [[i64; 2]; N]) -> PixelSet {
        pixels.map(Pixel::from).into_iter().collect()
    }

    #[test]
    fn repeats_are_told_apart() {
        let (all, repeats) =
            PixelSet::with_repeats([[1, 0], [0, 0], [1, 0], [3, 0]].map(Pixel::from));
        assert_eq!(all.runs().collect::<Vec<_>>(), [(Pixel::new(0, 0), 2), (Pixel::new(3, 0), 1)]);
        assert_eq!(repeats, set([[1, 0]]));
    }

    #[test]
    fn sets_split_and_touch() {
        let (a, b) = (set([[0, 0], [5, -1], [1, 1]]), set([[1, 1], [9, -4]]));
        assert_eq!(a.split_by(&b), (set([[1, 1]]), set([[0, 0], [5, -1]])));
        assert!(a.touches(&set([[2, 2]])) && !a.touches(&set([[3, 1]])));
    }
}
