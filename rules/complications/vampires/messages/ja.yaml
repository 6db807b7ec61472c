format: 1
pack.vampires: キョンシー
pack.vampires.about: 2体が、どちらのギャングかを問わず最も近い者に跳びかかります。
pack.vampires.vampire: キョンシー
