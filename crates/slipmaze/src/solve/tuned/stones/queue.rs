//! The queue of A*.

use std::collections::VecDeque;

use crate::{Result, memory};

/// Items are stored and handed out in batches of up to this many. The allocator then reuses the memory of a batch
/// that is done, and nothing is copied as the queue grows.
const BATCH: usize = 64;

/// The items that might win in the same number of moves and have the same bound.
#[derive(Debug)]
struct Bucket<T> {
    full: Vec<Vec<T>>,
    open: Vec<T>,
}

/// Items in layers, by the fewest moves in which they might win. Within a layer, the lowest bound goes first: such a
/// position is the quickest to follow up, and the likeliest to have an exact bound.
pub(super) struct Queue<T> {
    /// The current layer and those after it, each with a bucket for every bound.
    layers: VecDeque<Vec<Bucket<T>>>,
    len: usize,
}

impl<T> Queue<T> {
    pub fn new() -> Self {
        Self { layers: VecDeque::new(), len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Adds to the layer that comes `later` layers after the current one.
    #[inline]
    pub fn push(&mut self, later: usize, bound: u8, item: T) -> Result<()> {
        self.len += 1;
        match self.layers.get_mut(later).and_then(|layer| layer.get_mut(usize::from(bound))) {
            Some(Bucket { open, .. }) if open.len() < open.capacity() => open.push(item),
            _ => self.begin_batch(later, bound.into())?.push(item),
        }
        Ok(())
    }

    #[cold]
    fn begin_batch(&mut self, later: usize, bound: usize) -> Result<&mut Vec<T>> {
        self.layers.resize_with(self.layers.len().max(later + 1), Vec::new);
        let layer = &mut self.layers[later];
        layer.resize_with(layer.len().max(bound + 1), || Bucket { full: Vec::new(), open: Vec::new() });
        let bucket = &mut layer[bound];
        let full = std::mem::replace(&mut bucket.open, memory::reserved(BATCH)?);
        if !full.is_empty() {
            memory::push(&mut bucket.full, full)?;
        }
        Ok(&mut bucket.open)
    }

    /// Some items of the current layer, and their bound.
    pub fn pop_batch(&mut self) -> Option<(u8, Vec<T>)> {
        self.layers.front_mut()?.iter_mut().enumerate().find_map(|(bound, bucket)| {
            let batch =
                if bucket.open.is_empty() { bucket.full.pop()? } else { std::mem::take(&mut bucket.open) };
            self.len -= batch.len();
            Some((bound as u8, batch))
        })
    }

    /// Moves on from a layer that is empty.
    pub fn next_layer(&mut self) {
        self.layers.pop_front();
    }
}
