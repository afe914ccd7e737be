//! Reading an Expert replay and playing it to its measures, beside ms_toollib.

use criterion::{BatchSize, Criterion};
use minetape::Replay;
use minetape::harness::{bot_game, export};
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, EvfVideo, MvfVideo, RmvVideo};

macro_rules! side_by_side {
    ($criterion:expr, $name:expr, $video:ty, $bytes:expr) => {{
        let (name, bytes): (&str, Vec<u8>) = ($name, $bytes);
        $criterion.bench_function(&format!("read/{name}/minetape"), |bencher| {
            bencher.iter(|| Replay::from_bytes(&bytes, name).unwrap().measures())
        });
        $criterion.bench_function(&format!("read/{name}/ms_toollib"), |bencher| {
            let peer = |bytes| {
                let mut video = <$video>::new(bytes, name);
                video.parse().unwrap();
                video.data.analyse();
                video
            };
            bencher.iter_batched(|| bytes.clone(), peer, BatchSize::LargeInput)
        });
    }};
}

pub(crate) fn run(criterion: &mut Criterion) {
    side_by_side!(criterion, "bot.evf", EvfVideo, export(&bot_game(5), "bot.evf").unwrap());
    let Some(corpus) = crate::shared("corpus") else { return };
    let read = |name| std::fs::read(corpus.join(name)).unwrap();
    side_by_side!(criterion, "avf-08-30x16.avf", AvfVideo, read("avf-08-30x16.avf"));
    side_by_side!(criterion, "rmv-01-30x16.rmv", RmvVideo, read("rmv-01-30x16.rmv"));
    side_by_side!(criterion, "mvf-02-30x16.mvf", MvfVideo, read("mvf-02-30x16.mvf"));
}
