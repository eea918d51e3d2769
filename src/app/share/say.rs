use crate::words::messages;

pub use crate::app::say::*;

messages! {
    share_as = "Share as",
    link = "Link",
    pictures = "Pictures",
    solution_gif = "The solution as an animated GIF",
    drawing(percent: usize) = "Drawing… {0}%",
    embed = "Embed in a page",
    making_the_gif = "Making the GIF",
    local_link = "This link opens only on this machine. To share it with others, use a hosted copy of Horseplay.",
    send_link = "Send the link",
    pictures_and_embedding = "Pictures and embedding",
    link_is_long(length: usize, most: usize) = "This link has {0} characters. Google Classroom and some chat apps take only about {1}. Fewer puzzles or shorter notes make it shorter.",
    add_to_my_set = "Add to my set",
    open_my_set = "Open the set",
    nothing_to_solve = "A board with nothing to solve cannot join a set. Runner Pawns needs a pawn, and Chess 2 needs two pieces.",
    is_in_my_set = "Added to your set in Classroom.",
    enough_boards_wait(most: usize) = "A set holds at most {0} puzzles. Open yours in Classroom before you add more.",
}
