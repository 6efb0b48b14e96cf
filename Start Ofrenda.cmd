@echo off
rem Double-click this on Windows.
setlocal
title Ofrenda
if not exist "%~dp0scripts\run" (
  echo First unpack the folder: right-click the ZIP file, and choose Extract All.
  echo Primero descomprime la carpeta: clic derecho en el ZIP, y Extraer todo.
  pause
  exit /b 1
)
rem Without Python, Windows has a stub of that name, which fails this too.
set "new_enough=import sys; sys.exit(sys.version_info < (3, 11))"
set "launcher="
python -c "%new_enough%" >nul 2>nul
if "%errorlevel%"=="0" set "launcher=python"
py -3 -c "%new_enough%" >nul 2>nul
if "%errorlevel%"=="0" set "launcher=py -3"
if not defined launcher (
  echo Ofrenda needs Python 3.11 or later, which is free. Install it, then open this file again.
  echo Ofrenda necesita Python 3.11 o posterior, que es gratis. Tras instalarlo, abre esto de nuevo.
  echo https://www.python.org/downloads/
  start "" https://www.python.org/downloads/
  pause
  exit /b 1
)
%launcher% "%~dp0scripts\run" %*
if errorlevel 1 pause
