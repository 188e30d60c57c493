serve-host-page = La página del anfitrión, con todos los estantes (no compartas este enlace): { $address }
serve-host-page-command = Para tener un enlace a la página del anfitrión, ejecuta: nightstand host-link
shelves-none = No hay ningún estante.
shelves-link-care = Quien tenga este enlace puede oír, cambiar o borrar todo lo que hay en el estante.
shelves-delete-sure = ¿Borrar para siempre el estante { $id }, con sus fotos, cuentos y grabaciones?
shelves-deleted = El estante { $id } se ha borrado.
