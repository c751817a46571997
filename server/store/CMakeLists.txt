race24_box(race24_roster roster race24_protocol PkgConfig::UTF8PROC)

race24_box(race24_store . race24_roster PkgConfig::SQLITE PkgConfig::UV)
file(GLOB parts CONFIGURE_DEPENDS "reports/*.c")
target_sources(race24_store PRIVATE ${parts})

include(Embed)
file(GLOB migrations CONFIGURE_DEPENDS "migrations/*.sql")
race24_embed(race24_store store_migrations migrations ${migrations})
