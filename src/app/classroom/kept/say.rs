use crate::words::messages;

pub use crate::app::say::*;

messages! {
    keep_set = "Keep",
    set_is_kept = "Kept",
    set_was_kept = "Kept in My sets.",
    set_not_kept = "This browser's storage is full or turned off, so the set is not kept. Save it to a file, under My sets.",
    name_it_first = "Give the set a title to keep it by.",
    name_is_taken(name: &str) = "You already keep a set called “{0}”.",
    replace_set = "Replace it",
    keep_both_sets = "Keep both",
    too_many_sets(most: usize) = "This browser keeps up to {0} sets. Delete one, or save this one to a file.",
    my_sets = "My sets",
    so_many_sets(count: usize) = "My sets ({0})",
    no_kept_sets = "Sets that you keep are listed here.",
    only_in_this_browser = "They are in this browser only. A file keeps one for good.",
    set_size(puzzles: usize) = "{0} {0|puzzle|puzzles}",
    set_size_in_versions(puzzles: usize, versions: usize) = "{0} {0|puzzle|puzzles}, {1} versions",
    delete_set(name: &str) = "Delete “{0}”",
    set_deleted(name: &str) = "Deleted “{0}”.",
    save_set_file = "Save to a file",
    opening_set_file = "Opening the file",
    set_file_too_large(kilobytes: usize) = "This file is over {0} KB, which is too large to be a set.",
    set_file_unreadable = "This file could not be read.",
    no_set_in_file = "This file holds no set. Choose one that Horseplay saved, or any text file with a set's link in it.",
    several_sets_in_file(links: usize) = "This file holds {0} links to sets. It should hold only one.",
}
