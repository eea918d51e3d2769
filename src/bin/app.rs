use yew::prelude::*;
#[component]
fn App() -> Html {
    html! { <p data-answer="6">{"6"}</p> }
}
fn main() {
    yew::Renderer::<App>::new().render();
}
