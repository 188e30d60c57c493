ui-title = { $title } · Nightstand
ui-back = Back
ui-cancel = Cancel
ui-close = Close
ui-copied = Copied.
ui-not-copied = This browser would not copy it. Select the text and copy it by hand.
ui-keep-download = If the browser calls this download insecure, tap “Keep” there or in its Downloads.
ui-less = { $label }: less
ui-more = { $label }: more
ui-loading = Loading
ui-went-wrong = Something went wrong on this page. Reloading it loses no move.

refusal-unreachable = The computer that hosts Nightstand does not answer. Is it on, and are you on its Wi-Fi?
refusal-proxy-too-large = That is more than the web server in front of Nightstand accepts.
