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
    add_to_my_set = "Add to my set",
    open_my_set = "Open the set",
    is_in_my_set = "Added to your set in Classroom.",
}
