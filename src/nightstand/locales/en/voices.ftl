voices-record = Record the voices
voices-record-hint = This device records the telling for this round’s book. Every screen says so, and it goes only to your shelf.
voices-insecure = Browsers give no microphone at this address. Recording works on the computer that runs Nightstand, with its screen as the TV, through an HTTPS tunnel, and in the pocket app.
voices-sign = Recording
voices-on = Recording on { $name }’s device
voices-on-here = Recording on this device
voices-on-tv = Recording on the host’s screen
voices-out-of-reach = The recorder is out of reach
voices-page-full = Only the first five minutes of a page are recorded.
voices-listen = Listen
voices-stop = Stop
voices-play-all = Play the story
voices-unplayable = This recording could not be played. It may have been deleted.
voices-save = Save as a web page
voices-save-with = Save with voices
voices-manage = Recording
voices-share = Share with the others who were there
voices-share-hint = They can hear it in their copy of this book, and save it as a file.
voices-delete = Delete the recording
voices-delete-page = Delete this page’s recording
voices-delete-text = It goes from every book on this server, for good. Files that were already saved keep it.
voices-delete-yes = Delete
voices-unsent =
    { $count ->
        [one] One recorded page is still on its way from this device.
       *[other] { $count } recorded pages are still on their way from this device.
    }
voices-bookless =
    { $count ->
        [one] One recording has no book, because its round has not finished.
       *[other] { $count } recordings have no book, because their rounds have not finished.
    } Nobody can hear a recording without its book.
voices-delete-bookless = Delete recordings with no book
refusal-microphone-denied = This browser was not allowed to use the microphone. Allow it in the site’s settings, then try again.
refusal-microphone-missing = Recording is off: this device has no microphone, or another app is using it.
refusal-recorder-taken = Another device is already recording this table.
refusal-nothing-to-record = This game has no telling to record.
refusal-recording-not-sound = This is not a recording made by Nightstand, or it is damaged.
refusal-recording-too-long = A page keeps at most { $page } minutes of sound, and a book { $book } minutes. The rest was not kept.
