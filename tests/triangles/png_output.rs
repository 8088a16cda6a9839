use std::io::{Cursor, ErrorKind};

use gridlit::format::png::{write, write_rows};
use gridlit::image::{Image, Rgba, Size};

pub fn decode(file: &[u8]) -> Image<Rgba> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let size = Size::new(reader.info().width, reader.info().height).unwrap();
    let mut image = Image::filled(size, Rgba::TRANSPARENT);
    reader.next_frame(bytemuck::cast_slice_mut(image.pixels_mut())).unwrap();
    reader.finish().unwrap();
    image
}

fn noise(width: u32, height: u32) -> Image<Rgba> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut image = Image::filled(Size::new(width, height).unwrap(), Rgba::TRANSPARENT);
    image.pixels_mut().fill_with(|| Rgba(random.u32(..)));
    image
}

#[test]
fn an_image_survives_the_round_trip() {
    for image in [noise(1, 1), noise(301, 200)] {
        let mut file = Vec::new();
        write(&image, &mut file).unwrap();
        assert!(decode(&file) == image);
    }
}

#[test]
fn a_disk_that_fills_at_any_point_is_an_error() {
    for (image, stride) in [(noise(5, 5), 1), (noise(200, 150), 4099)] {
        let mut file = Vec::new();
        write(&image, &mut file).unwrap();
        for room in (0..file.len()).step_by(stride) {
            let error = write(&image, &mut file[..room]).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::WriteZero, "{room}: {error}");
        }
    }
}

#[test]
fn missing_rows_are_an_error() {
    assert!(write_rows(2, 2, Vec::new(), |rows| rows.write(&[Rgba::WHITE; 2])).is_err());
}
