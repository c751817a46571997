race24_box(race24_store . race24_import PkgConfig::SQLITE PkgConfig::UV)

include(Embed)
file(GLOB migrations CONFIGURE_DEPENDS "migrations/*.sql")
race24_embed(race24_store store_migrations migrations ${migrations})
