//! How far the reader has come.

use crate::Grade;
use crate::app::commons::Memory;
use crate::app::course::Chapter;
use crate::app::progress;

/// The stars of each puzzle, chapter by chapter.
pub struct CourseStanding(Vec<(Chapter, Vec<u8>)>);

impl CourseStanding {
    pub fn of(memory: &Memory) -> Self {
        let stars = |chapter: Chapter| chapter.puzzles().iter().map(|it| progress::stars(it, memory)).collect();
        Self(Chapter::all().map(|chapter| (chapter, stars(chapter))).collect())
    }

    pub fn chapters(&self) -> impl Iterator<Item = (Chapter, &[u8])> {
        self.0.iter().map(|(chapter, stars)| (*chapter, &stars[..]))
    }

    /// The first puzzle that has not been won: its chapter, and its place there.
    pub fn next(&self) -> Option<(Chapter, usize)> {
        self.chapters().find_map(|(chapter, stars)| Some((chapter, stars.iter().position(|&stars| stars == 0)?)))
    }

    pub fn puzzles(&self) -> usize {
        self.chapters().map(|(_, stars)| stars.len()).sum()
    }

    pub fn stars(&self) -> usize {
        self.chapters().flat_map(|(_, stars)| stars).map(|&stars| usize::from(stars)).sum()
    }

    pub fn most_stars(&self) -> usize {
        self.puzzles() * usize::from(Grade::MOST_STARS)
    }
}
