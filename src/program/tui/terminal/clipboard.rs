//! The system's clipboard, on a thread of its own: it can be slow, or held by another program.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

use super::input::{Arrival, LoopMessage};
use crate::program::tui::screens::CopyResult;

/// How long quitting waits for a copy to end, and for a clipboard manager to take it over.
const PATIENCE: Duration = Duration::from_millis(300);

/// Returns a function that copies to the clipboard of the computer at which the player sits.
pub(super) fn system_copier(is_remote: bool) -> impl FnMut(&str) -> CopyResult + Send {
    // It stays open, because under X11 whoever copied must serve every paste.
    let mut clipboard = None;
    move |text| {
        if clipboard.is_none() && !is_remote {
            clipboard = arboard::Clipboard::new().ok();
        }
        match clipboard.as_mut().map(|clipboard| clipboard.set_text(text)) {
            Some(Ok(())) if cfg!(any(windows, target_os = "macos")) => CopyResult::Copied,
            Some(Ok(())) => CopyResult::CopiedWhileRunning,
            Some(Err(_)) | None => CopyResult::LeftToTerminal,
        }
    }
}

pub(super) struct ClipboardThread {
    texts: Sender<String>,
    ended: Receiver<()>,
}

impl ClipboardThread {
    /// Each result goes to the main loop.
    pub(super) fn start(
        mut copy: impl FnMut(&str) -> CopyResult + Send + 'static,
        results: Sender<Arrival>,
    ) -> io::Result<Self> {
        let (texts, queue) = mpsc::channel::<String>();
        let (on_end, ended) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            for text in queue {
                let result = copy(&text);
                let _ = results.send(LoopMessage::CopyEnded(text, result).into());
            }
            drop(copy);
            let _ = on_end.send(());
        })?;
        Ok(Self { texts, ended })
    }

    pub(super) fn copy(&self, text: String) {
        let _ = self.texts.send(text);
    }

    pub(super) fn close(self) {
        drop(self.texts);
        let _ = self.ended.recv_timeout(PATIENCE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clipboard_that_is_stuck_holds_nobody_up_and_its_result_comes_later() {
        let (let_go, stuck) = mpsc::channel();
        let (sender, results) = mpsc::channel();
        let clipboard = ClipboardThread::start(move |_| stuck.recv().unwrap(), sender).unwrap();
        clipboard.copy("code".to_owned());
        assert!(results.try_recv().is_err());
        let_go.send(CopyResult::Copied).unwrap();
        assert!(matches!(
            results.recv().unwrap(),
            Arrival::Message(LoopMessage::CopyEnded(text, CopyResult::Copied)) if text == "code"
        ));
    }
}
