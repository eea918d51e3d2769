fn main() {
    horseplay::jobs::serve();
}
