race24_box(race24_protocol . race24_common PkgConfig::MSGPACK)
