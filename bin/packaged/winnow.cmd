@echo off
rem The packaged app's command line, on the Node inside Electron.
setlocal
set ELECTRON_RUN_AS_NODE=1
set NODE_EXTRA_CA_CERTS=
"%~dp0..\Winnow.exe" --initial-old-space-size=100 --max-semi-space-size=8 --managed-zone-memory "%~dp0..\resources\app\bin\winnow.js" %*
exit /b %errorlevel%
