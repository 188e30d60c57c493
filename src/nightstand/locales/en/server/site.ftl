site-description = Three dream games for one tablet, with no network.
site-unsupported = Nightstand cannot run here. It needs a recent Chrome, Edge, Firefox or Safari with JavaScript on, and an address that starts with https.
