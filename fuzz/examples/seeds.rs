//! Writes each target's starting files into `corpus/`.

use std::{fs, io};

fn main() -> io::Result<()> {
    for (number, (target, file)) in minetape::harness::sample_files().into_iter().enumerate() {
        fs::create_dir_all(format!("corpus/{target}"))?;
        fs::write(format!("corpus/{target}/seed-{number}"), file)?;
    }
    Ok(())
}
