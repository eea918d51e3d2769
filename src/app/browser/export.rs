//! Pictures as files. A worker cannot draw SVG, so a GIF's frames are drawn here and only encoded there.

use gloo::utils::document;
use js_sys::{Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url};
use yew::Callback;

use crate::app::scenes::Storyboard;
use crate::app::state::Export;
use crate::jobs::{Frame, Job};

use super::files;

const STILL_WIDTH: i32 = 800;
const GIF_WIDTH: i32 = 520;

pub async fn save(export: Export, storyboard: Storyboard, work: Callback<(Job, JsValue)>) -> Result<(), JsValue> {
    let Storyboard { captions, frames } = storyboard;
    if export == Export::Svg {
        return files::download("horseplay.svg", frames[0].0.file(&captions, STILL_WIDTH).as_bytes());
    }
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let options = Object::new();
    Reflect::set(&options, &"willReadFrequently".into(), &true.into())?;
    let context: CanvasRenderingContext2d =
        canvas.get_context_with_context_options("2d", &options)?.ok_or(JsValue::NULL)?.unchecked_into();

    for (index, (scene, hundredths_of_a_second)) in frames.iter().enumerate() {
        let image =
            load(&scene.file(&captions, if export == Export::Png { 2 * STILL_WIDTH } else { GIF_WIDTH })).await?;
        let (width, height) = (image.natural_width(), image.natural_height());
        canvas.set_width(width);
        canvas.set_height(height);
        // Rounding the height can leave a sliver that the picture does not cover.
        context.set_fill_style_str("#fffdf8");
        context.fill_rect(0.0, 0.0, width.into(), height.into());
        context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
        if export == Export::Png {
            return files::download_url("horseplay.png", &canvas.to_data_url()?);
        }
        let frame = Frame {
            width: width as u16,
            height: height as u16,
            hundredths_of_a_second: *hundredths_of_a_second,
            is_first: index == 0,
            is_last: index + 1 == frames.len(),
        };
        let image_data = context.get_image_data(0.0, 0.0, width.into(), height.into())?;
        work.emit((Job::GifFrame(frame), Reflect::get(&image_data, &"data".into())?));
    }
    Ok(())
}

async fn load(svg: &str) -> Result<HtmlImageElement, JsValue> {
    let url = Url::create_object_url_with_blob(&files::blob(&svg.into(), "image/svg+xml")?)?;
    let image = HtmlImageElement::new()?;
    let loading = js_sys::Promise::new(&mut |loaded, failed| {
        image.set_onload(Some(&loaded));
        image.set_onerror(Some(&failed));
    });
    image.set_src(&url);
    JsFuture::from(loading).await?;
    Url::revoke_object_url(&url)?;
    Ok(image)
}
