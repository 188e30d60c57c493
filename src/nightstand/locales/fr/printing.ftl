print-missing-characters = Les polices n’ont pas ces caractères, qui s’impriment comme des cases : { $characters }
print-cut-short = Le texte de « { $name } » est trop long : il est coupé.
refusal-print-offset = Le décalage ne peut pas dépasser { $most } mm, dans un sens ou dans l’autre.
