//! The whole app, driven through its interface. One program holds every test, since each costs a link.
#![cfg(test)]

mod driver;
