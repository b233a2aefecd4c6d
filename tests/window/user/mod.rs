//! A user at the window: starting it, and letting time pass.

mod acting;
mod looking;
mod words;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Color32, ColorImage, OutputCommand, Vec2, ViewportCommand, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::NodeT;
use quadrille::{App, Launch};

pub use acting::{button_event, key_event};
pub use words::{has_words, starts_with_words};

const FRAME: f32 = 1.0 / 16.0;
pub const USUAL_SIZE: Vec2 = vec2(1200.0, 780.0);
pub const SMALLEST_SIZE: Vec2 = vec2(800.0, 560.0);

pub struct User {
    pub window: Harness<'static, App>,
    pub clipboard: String,
    pub title: String,
    pub is_full_screen: bool,
    time: f64,
}

impl User {
    pub fn new() -> Self {
        Self::with_size(USUAL_SIZE)
    }

    pub fn with_size(size: Vec2) -> Self {
        Self::launch(Launch::default(), size)
    }

    pub fn launch(launch: Launch, size: Vec2) -> Self {
        let builder = Harness::builder()
            .with_size(size)
            .with_step_dt(FRAME)
            .with_max_steps(100);
        let window = builder.build_eframe(|creation| App::new(&creation.egui_ctx, launch));
        let time = window.ctx.input(|input| input.time);
        // The harness has run the frame that set the first title.
        let title = window.root().accesskit_node().label().unwrap();
        let mut user = Self {
            window,
            time,
            clipboard: String::new(),
            title,
            is_full_screen: false,
        };
        user.settle();
        user
    }

    /// Starts with the state kept in a folder. Dropping the user closes the window.
    pub fn returning(folder: &Path) -> Self {
        let launch = Launch {
            state_folder: Some(folder.into()),
            ..Launch::default()
        };
        Self::launch(launch, USUAL_SIZE)
    }

    pub fn pasting(text: &str) -> Self {
        let mut user = Self::new();
        user.paste(text);
        user
    }

    /// Starts on the Number Board's sample, which has two solutions.
    pub fn at_numbers() -> Self {
        let mut user = Self::new();
        user.click("Number Board");
        user
    }

    /// Only [`Self::wait`] moves the clock, so that no test depends on the machine's speed.
    fn frame(&mut self) {
        self.window.input_mut().time = Some(self.time);
        self.window.step();
        let output = self.window.output();
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
        for viewport in output.viewport_output.values() {
            for command in &viewport.commands {
                match command {
                    ViewportCommand::Title(title) => self.title.clone_from(title),
                    ViewportCommand::Fullscreen(is_on) => self.is_full_screen = *is_on,
                    ViewportCommand::Screenshot(callback) => {
                        callback.clone().complete(Arc::new(ruled_image(
                            self.window.ctx.content_rect().size()
                                * self.window.ctx.pixels_per_point(),
                        )));
                    }
                    _ => {}
                }
            }
        }
    }

    /// Lets the window take in the input and finish its work.
    pub fn settle(&mut self) {
        let start = Instant::now();
        self.frame();
        // A form or menu takes two more frames to learn its size.
        let mut quiet_frames = 0;
        while quiet_frames < 2 {
            assert!(
                start.elapsed() < Duration::from_secs(600),
                "the work never ends"
            );
            if self.window.state().is_working() {
                std::thread::sleep(Duration::from_millis(2));
                quiet_frames = 0;
            } else {
                quiet_frames += 1;
            }
            self.frame();
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME).round() as usize {
            self.time += f64::from(FRAME);
            self.frame();
        }
    }
}

/// Stands in for a screenshot, since nothing is painted here. A pixel's red is a quarter of its
/// distance from the top, so a test can tell which rows were cut out.
fn ruled_image(size: Vec2) -> ColorImage {
    let (width, height) = (size.x as usize, size.y as usize);
    let mut pixels = Vec::new();
    for row in 0..height {
        pixels.extend(vec![Color32::from_rgb((row / 4) as u8, 0, 0); width]);
    }
    ColorImage::new([width, height], pixels)
}
