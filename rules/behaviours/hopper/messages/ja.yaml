format: 1
pack.hopper: 跳びかかる者
pack.hopper.about: 最も近い敵に向かって戦うだけで、ほかには何もしません。
