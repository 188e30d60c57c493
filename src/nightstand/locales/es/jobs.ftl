refusal-job-round-ended = Se ha detenido porque la ronda ha terminado.
refusal-job-page-closed = Se ha detenido porque se cerró la página.
refusal-job-budget-spent = Tardaba demasiado y se ha detenido.
refusal-job-server-stopping = Se ha detenido porque el servidor se está apagando.
