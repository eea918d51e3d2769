fn main() {
    horseplay::app::start();
}
