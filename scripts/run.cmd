@echo off
setlocal
set "launcher=python"
where py >nul 2>nul && set "launcher=py -3"
%launcher% "%~dp0run" %*
exit /b %errorlevel%
