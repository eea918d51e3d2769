use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Play,
    Pause,
    Left,
    Right,
    Close,
    Down,
    Erase,
    Pen,
    Zoom,
    Again,
    Undo,
    Redo,
    Share,
    Screen,
}

impl Icon {
    pub fn view(self) -> Html {
        let outline = match self {
            Self::Play => "M8 5v14l11-7zM10 9v6l5-3zM11 12h1",
            Self::Pause => "M7 5v14h2V5zM15 5v14h2V5z",
            Self::Left => "M14.5 6l-6 6 6 6",
            Self::Right => "M9.5 6l6 6-6 6",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Down => "M6 9l6 6 6-6",
            Self::Erase => "M8 20l-5-5L14 4l7 7-9 9zM7.5 10.5l7 7M12 20h9",
            Self::Pen => "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
            Self::Zoom => "M4 10a6 6 0 1012 0 6 6 0 10-12 0M15 15l5 5M7 10h6M10 7v6",
            Self::Again => "M19 12a7 7 0 11-2-5l2 2M19 4v5h-5",
            Self::Undo => "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3",
            Self::Redo => "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
            Self::Screen => "M3 4h18M5 4v11h14V4M12 15v3l-4 3M12 18l4 3",
            Self::Share => "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
        };
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={outline} /></svg> }
    }
}
