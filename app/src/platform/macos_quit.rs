//! Cmd+Q ends a macOS program without asking its window, so Quit is made to close the window instead.
#![expect(unsafe_code, reason = "Objective-C calls")]

use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2::{class, msg_send, sel};

/// Call once the window exists. With any other menu than winit's own, it does nothing.
pub(crate) fn ask_before_quitting() -> Option<()> {
    type Object = Option<Retained<AnyObject>>;
    // SAFETY: these are AppKit's methods with their own signatures, called on the main thread.
    unsafe {
        let application: Retained<AnyObject> = msg_send![class!(NSApplication), sharedApplication];
        let windows: Retained<AnyObject> = msg_send![&application, windows];
        let window: Object = msg_send![&windows, firstObject];
        let bar: Object = msg_send![&application, mainMenu];
        let titles: Retained<AnyObject> = msg_send![&bar?, itemArray];
        let first: Object = msg_send![&titles, firstObject];
        let menu: Object = msg_send![&first?, submenu];
        let menu = menu?;
        let index: isize = msg_send![&menu, indexOfItemWithTarget: None::<&AnyObject>, andAction: sel!(terminate:)];
        if index >= 0 {
            let quit: Retained<AnyObject> = msg_send![&menu, itemAtIndex: index];
            let _: () = msg_send![&quit, setTarget: &*window?];
            let _: () = msg_send![&quit, setAction: sel!(performClose:)];
        }
    }
    Some(())
}
