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

/// Writes beside `path` and renames on success, so that a failure leaves an earlier file whole.
pub fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<()>,
) -> Result<()> {
    let replace = || -> Result<()> {
        // A symbolic link is followed, not replaced.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let earlier = fs::metadata(&target).ok();
        // Renaming would destroy a pipe or a device, where writing merely feeds it.
        if earlier.as_ref().is_some_and(|earlier| !earlier.is_file()) {
            return write_to(&File::create(&target)?, write);
        }
        let folder = std::path::absolute(&target)?.parent().context("not a file name")?.to_owned();
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        // `File::create_new` gives the usual permissions, where tempfile's own are owner-only.
        let draft = tempfile::Builder::new()
            .prefix(".gridlit-")
            .make_in(folder, |draft| File::create_new(draft))?;
        if let Some(earlier) = earlier {
            draft.as_file().set_permissions(earlier.permissions())?;
        }
        write_to(draft.as_file(), write)?;
        draft.persist(target).map_err(|failure| failure.error)?;
        Ok(())
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}

fn write_to(file: &File, write: impl FnOnce(&mut BufWriter<&File>) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, file);
    write(&mut out)?;
    Ok(out.flush()?)
}
