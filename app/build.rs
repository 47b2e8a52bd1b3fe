//! What Cargo cannot do itself: see the files that `include_dir!` embeds, and give a Windows program its icon.

const ICON: &str = "../assets/art/icon.ico";

fn main() {
    println!("cargo::rerun-if-changed=../assets/locales");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        println!("cargo::rerun-if-changed={ICON}");
        let embedded = winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("ProductName", "Glassbox")
            .set("FileDescription", "Glassbox")
            .set("LegalCopyright", "The Glassbox contributors")
            .compile();
        // The game runs without them, so only the packaging insists on a resource compiler.
        if let Err(error) = embedded {
            println!("cargo::warning=the programs will have no icon or version: {error}");
        }
    }
}
