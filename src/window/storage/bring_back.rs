//! Work that exists nowhere else, and that something has replaced. Unlike undo, it outlives the
//! window.

use crate::window::document::{Cases, Content};

/// How far one tab's list grows. See [`BringBack::new`] for one that starts longer.
pub(crate) const MOST_KEPT_ENTRIES: usize = 100;
pub(crate) const MOST_KEPT_CASES: usize = 200_000;
/// A full list of entries this short is within the bound on cases.
const MOST_CASES_IN_SHORT_ENTRY: usize = MOST_KEPT_CASES / MOST_KEPT_ENTRIES;

#[derive(Clone, Debug)]
pub(crate) struct BringBack {
    /// Oldest first.
    entries: Vec<Content>,
    most_entries: usize,
    most_cases: usize,
}

impl BringBack {
    /// A restored list may be over the bounds, if it is from the first release or has taken in other
    /// windows' work. It stays whole, and only stops growing.
    pub fn new(entries: Vec<Content>) -> Self {
        Self {
            most_entries: entries.len().max(MOST_KEPT_ENTRIES),
            most_cases: count_cases(&entries).max(MOST_KEPT_CASES),
            entries,
        }
    }

    pub fn entries(&self) -> &[Content] {
        &self.entries
    }

    /// Adds the content as the newest entry, in place of any copy of it.
    pub fn keep(&mut self, content: Content) {
        self.remove_copies_of(&content.cases);
        self.entries.push(content);
    }

    pub fn remove_copies_of(&mut self, cases: &Cases) {
        self.entries.retain(|entry| entry.cases != *cases);
    }

    pub fn remove(&mut self, index: usize) {
        self.entries.remove(index);
    }

    pub fn clear(&mut self) {
        *self = Self::new(Vec::new());
    }

    /// Drops entries until the list is within its bounds, and returns them so that the user can be
    /// told.
    #[must_use]
    pub fn trim(&mut self) -> Vec<Content> {
        let mut dropped = Vec::new();
        while let Some(index) = self.next_to_drop() {
            dropped.push(self.entries.remove(index));
        }
        dropped
    }

    fn next_to_drop(&self) -> Option<usize> {
        const OLDEST: usize = 0;
        let has_too_many_cases = count_cases(&self.entries) > self.most_cases;
        // Dropping short entries would cost many of them and free little room.
        if has_too_many_cases && let Some(index) = self.entries.iter().position(is_long) {
            return Some(index);
        }
        if has_too_many_cases || self.entries.len() > self.most_entries {
            let oldest_unedited = self.entries.iter().position(Content::is_as_read);
            return Some(oldest_unedited.unwrap_or(OLDEST));
        }
        None
    }
}

fn is_long(entry: &Content) -> bool {
    entry.cases.len() > MOST_CASES_IN_SHORT_ENTRY
}

fn count_cases(entries: &[Content]) -> usize {
    entries.iter().map(|entry| entry.cases.len()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::testing::{case, content};

    #[test]
    fn a_copy_takes_the_place_of_the_older_entry() {
        let mut list = BringBack::new(vec![content(&[1]), content(&[2])]);
        list.keep(content(&[1]));
        let kept: Vec<_> = list.entries().iter().map(Content::case).collect();
        assert_eq!(kept, [case(2), case(1)]);
    }

    #[test]
    fn too_many_cases_push_out_the_oldest_long_entry() {
        let mut list = BringBack::new(vec![content(&[1]), content(&[2; 100_000])]);
        list.keep(content(&[3; 100_000]));
        let dropped: Vec<_> = list.trim().iter().map(Content::case).collect();
        assert_eq!(dropped, [case(2)]);
        assert_eq!(list.entries().len(), 2);
    }

    #[test]
    fn a_restored_list_over_the_bound_stays_whole_and_stops_growing() {
        let mut list = BringBack::new((0..266).map(|mask| content(&[mask])).collect());
        assert!(list.trim().is_empty());
        list.keep(content(&[999]));
        assert_eq!(list.trim().len(), 1);
        assert_eq!(list.entries().len(), 266);
    }
}
