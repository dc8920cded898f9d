appId: app.winnow.desktop
productName: Winnow
directories:
  output: release
  buildResources: assets
icon: assets/icon.png
publish: null

# The native packages come with N-API binaries, which fit every Electron.
npmRebuild: false
# Worker threads, the SQLite binary and the sample logs all need to be real files.
asar: false
# docs/security.md gives the reasons for those that stay on.
electronFuses:
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

files:
  - bin/*.js
  - dist/{node,preload,renderer}/**
  - dist/third-party-licences.txt
  - assets/{icon.png,sample-*,sample-logs/**}
  - LICENSE
  # Each platform adds its own binary below.
  - '!node_modules/better-sqlite3/{deps,src,prebuilds,binding.gyp}{,/**}'
  - '!node_modules/node-addon-api{,/**}'

# The command line has a folder of its own: beside Winnow.exe, "winnow" would start that instead.
win:
  target: [nsis, portable, zip]
  extraFiles:
    - { from: bin/packaged/winnow.cmd, to: bin/winnow.cmd }
  extraResources:
    - from: node_modules/better-sqlite3/prebuilds/win32-${arch}.node
      to: app/node_modules/better-sqlite3/prebuilds/win32-${arch}.node
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  artifactName: Winnow-${version}-setup.${ext}
portable:
  artifactName: Winnow-${version}-portable.${ext}

mac:
  # For the processor that builds it, as npm installs only that one's CRC-32 binary.
  target: dmg
  category: public.app-category.developer-tools
  extraResources:
    - { from: bin/packaged/winnow, to: bin/winnow }
    - from: node_modules/better-sqlite3/prebuilds/darwin-${arch}.node
      to: app/node_modules/better-sqlite3/prebuilds/darwin-${arch}.node

linux:
  target: [AppImage, tar.gz]
  category: Utility
  executableName: winnow-desktop
  extraFiles:
    - { from: bin/packaged/winnow, to: bin/winnow }
  extraResources:
    - from: node_modules/better-sqlite3/prebuilds/linux-${arch}.node
      to: app/node_modules/better-sqlite3/prebuilds/linux-${arch}.node
