"""The bedtime bag: feel for your things, then share a story."""
