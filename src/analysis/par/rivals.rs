//! A quick first test of which states could beat another. Most of the sweep's time goes here, so
//! the figures are narrow and stored by column, which lets the compiler test several at once.

const LANES: usize = 16;

/// A state in brief. Its sets are folded into 32 bits, which hides some differences but adds none.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub cost: i32,
    pub assets: u32,
    pub reach: u32,
    pub chains: i32,
}

pub(super) fn folded(bits: u128) -> u32 {
    let half = bits as u64 | (bits >> 64) as u64;
    half as u32 | (half >> 32) as u32
}

#[derive(Default)]
struct Batch {
    costs: [i32; LANES],
    assets: [u32; LANES],
    reaches: [u32; LANES],
    chains: [i32; LANES],
}

#[derive(Default)]
pub(super) struct Rivals {
    batches: Vec<Batch>,
    len: usize,
}

impl Rivals {
    pub(super) fn push(&mut self, rival: Outline) {
        let (batch, lane) = (self.len / LANES, self.len % LANES);
        self.batches.resize_with(batch + 1, Batch::default);
        let batch = &mut self.batches[batch];
        (batch.costs[lane], batch.assets[lane]) = (rival.cost, rival.assets);
        (batch.reaches[lane], batch.chains[lane]) = (rival.reach, rival.chains);
        self.len += 1;
    }

    /// Whether `beats` holds for any rival, by its place. Only those that could beat `state` are asked.
    pub(super) fn any(&self, state: Outline, beats: impl Fn(usize) -> bool) -> bool {
        self.batches.iter().enumerate().any(|(number, batch)| {
            let mut leads = [0; LANES];
            for (lane, lead) in leads.iter_mut().enumerate() {
                let assets = (state.assets & !batch.assets[lane]).count_ones() as i32;
                let reach = i32::from(state.reach & !batch.reaches[lane] != 0);
                *lead = state.cost
                    - batch.costs[lane]
                    - assets
                    - reach.max(state.chains - batch.chains[lane]);
            }
            let all_behind = leads.iter().fold(-1, |signs, lead| signs & lead) < 0;
            !all_behind
                && (number * LANES..self.len)
                    .zip(leads)
                    .any(|(rival, lead)| lead >= 0 && beats(rival))
        })
    }
}
