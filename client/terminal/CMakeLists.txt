# All but the last are pure, so that tests and the simulation can run them without a terminal.
race24_box(race24_client_model app/model race24_protocol)
race24_box(race24_client_view app/view race24_client_model PkgConfig::UTF8PROC)
race24_box(race24_client_host app/host race24_client_view)
race24_box(race24_client_desk app/desk race24_client_host)
race24_box(race24_client_projector app/projector race24_client_view)
race24_box(race24_terminal io race24_client_desk race24_client_projector race24_program PkgConfig::UV)
