race24_box(race24_common . PkgConfig::UTF8PROC PkgConfig::QRENCODE m)
