//! Unlimited undo and redo.

#[derive(Debug, Clone)]
pub(crate) struct History<T> {
    past: Vec<T>,
    present: T,
    future: Vec<T>,
}

impl<T: PartialEq> History<T> {
    pub fn new(present: T) -> Self {
        Self { past: Vec::new(), present, future: Vec::new() }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    /// Makes `next` the present, as one step. A step that changes nothing isn't kept, and gives false.
    pub fn push(&mut self, next: T) -> bool {
        let is_change = next != self.present;
        if is_change {
            self.past.push(std::mem::replace(&mut self.present, next));
            self.future.clear();
        }
        is_change
    }

    /// What was the present so many steps ago.
    pub fn back(&self, steps: usize) -> &T {
        self.past.get(self.past.len().saturating_sub(steps)).unwrap_or(&self.present)
    }

    pub fn undo(&mut self) {
        self.future.extend(self.past.pop().map(|past| std::mem::replace(&mut self.present, past)));
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|future| std::mem::replace(&mut self.present, future)));
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
