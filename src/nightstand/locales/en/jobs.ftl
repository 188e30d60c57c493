refusal-job-round-ended = That was stopped, because the round has ended.
refusal-job-page-closed = That was stopped, because the page was closed.
refusal-job-budget-spent = That took too long, and was stopped.
refusal-job-server-stopping = That was stopped, because the server is shutting down.
refusal-lab-deck-loops = This deck’s games take too long to test. Some of its cards may keep bringing each other back.
refusal-too-many-values = This request holds more than { $limit } JSON values.
