refusal-job-round-ended = Se ha detenido porque la ronda ha terminado.
refusal-job-page-closed = Se ha detenido porque se cerró la página.
refusal-job-budget-spent = Tardaba demasiado y se ha detenido.
refusal-job-server-stopping = Se ha detenido porque el servidor se está apagando.
refusal-lab-deck-loops = Las partidas de este mazo tardan demasiado para probarlas. Puede que algunas de sus cartas se recuperen entre sí sin fin.
refusal-too-many-values = Esta petición contiene más de { $limit } valores JSON.
