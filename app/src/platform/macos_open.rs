//! Files that macOS asks Glassbox to open. They come as an Apple event, which winit 0.30 ignores,
//! and winit's own application delegate cannot be replaced, so the event is handled directly.
#![expect(unsafe_code, reason = "Objective-C calls")]

use std::cell::RefCell;
use std::path::PathBuf;

use objc2::rc::Retained;
use objc2::runtime::NSObject;
use objc2::{ClassType, define_class, msg_send, sel};
use objc2_foundation::{
    NSAppleEventDescriptor, NSAppleEventManager, NSNotification, NSNotificationCenter, ns_string,
};

const CORE_EVENTS: u32 = u32::from_be_bytes(*b"aevt");
const OPEN_DOCUMENTS: u32 = u32::from_be_bytes(*b"odoc");
const DIRECT_OBJECT: u32 = u32::from_be_bytes(*b"----");

// Events and frames both come on the main thread. The first event comes before there is a window.
thread_local! {
    static WAITING: RefCell<Vec<PathBuf>> = RefCell::default();
    static WINDOW: RefCell<Option<egui::Context>> = RefCell::default();
}

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    struct Listener;

    impl Listener {
        // Any sooner, AppKit would put its own handler over this one; any later, the first file would be missed.
        #[unsafe(method(willFinishLaunching:))]
        fn will_finish_launching(&self, _: &NSNotification) {
            let events = NSAppleEventManager::sharedAppleEventManager();
            // SAFETY: the selector is defined below, with a handler's signature, and `self` is never freed.
            unsafe {
                msg_send![&events, setEventHandler: self, andSelector: sel!(openDocuments:reply:),
                    forEventClass: CORE_EVENTS, andEventID: OPEN_DOCUMENTS]
            }
        }

        #[unsafe(method(openDocuments:reply:))]
        fn open_documents(&self, event: &NSAppleEventDescriptor, _: Option<&NSAppleEventDescriptor>) {
            WAITING.with_borrow_mut(|waiting| waiting.extend(paths_in(event)));
            WINDOW.with_borrow(|window| window.iter().for_each(egui::Context::request_repaint));
        }
    }
);

fn paths_in(event: &NSAppleEventDescriptor) -> Vec<PathBuf> {
    // SAFETY: the method takes a four-letter code, and gives a descriptor or nil.
    let files: Option<Retained<NSAppleEventDescriptor>> =
        unsafe { msg_send![event, paramDescriptorForKeyword: DIRECT_OBJECT] };
    let Some(files) = files else { return Vec::new() };
    let path = |file: Retained<NSAppleEventDescriptor>| file.fileURLValue()?.to_file_path();
    match files.numberOfItems() {
        // A script may send one file without a list around it.
        0 => path(files).into_iter().collect(),
        count => (1..=count).filter_map(|index| path(files.descriptorAtIndex(index)?)).collect(),
    }
}

/// Call once, before the event loop starts.
pub(crate) fn listen() {
    // SAFETY: `new` is NSObject's, and the selector is defined above with an observer's signature.
    unsafe {
        let listener: Retained<Listener> = msg_send![Listener::class(), new];
        NSNotificationCenter::defaultCenter().addObserver_selector_name_object(
            &listener,
            sel!(willFinishLaunching:),
            Some(ns_string!("NSApplicationWillFinishLaunchingNotification")),
            None,
        );
        // Neither the notification centre nor the event manager keeps it alive.
        std::mem::forget(listener);
    }
}

/// The files asked for since the last call. The next one will wake `context`.
pub(crate) fn take(context: &egui::Context) -> Vec<PathBuf> {
    WINDOW.set(Some(context.clone()));
    WAITING.take()
}
