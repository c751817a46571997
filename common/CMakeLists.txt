race24_box(race24_common . PkgConfig::UTF8PROC PkgConfig::QRENCODE PkgConfig::NETTLE
           PkgConfig::TOMMATH m)

include(Embed)
race24_embed_words(race24_common "${PROJECT_SOURCE_DIR}/lang")
