@echo off
rem Windows' twin of scripts/play: sets up whatever is missing, then runs voicehost. A double-click starts a game.
setlocal
set "ROOT=%~dp0.."
set "PATH=%ROOT%\.tools\bin;%PATH%"
set "UV_PROJECT_ENVIRONMENT=%ROOT%\.venv"
set "VIRTUAL_ENV="
set SYNC=sync --frozen --inexact --quiet --no-dev --project "%ROOT%"

call :find_uv
if defined RECENT_UV goto sync
echo Installing uv into the .tools folder. 1>&2
call :install_uv
call :find_uv
if defined RECENT_UV goto sync
echo I could not install uv, for the reason above. Install it from https://docs.astral.sh/uv/ and try again. 1>&2
goto failed

:sync
uv %SYNC% --check <nul >nul 2>nul
if %errorlevel%==0 goto play
echo Installing voicehost's Python packages, and a Python if none here suits them. This can take a few minutes. 1>&2
uv %SYNC% <nul 1>&2
if %errorlevel%==0 goto play
echo I could not install them, for the reason above. 1>&2
goto failed

:play
"%ROOT%\.venv\Scripts\python.exe" -P -m voicehost %*
if not %errorlevel%==1 exit /b %errorlevel%

:failed
rem After a double-click, the window would close before the reason could be read.
if "%~1"=="" pause
exit /b 1

:find_uv
rem Those before 0.10 do not know every setting in pyproject.toml.
set "RECENT_UV="
for /f "tokens=2,3 delims=. " %%a in ('uv --version 2^>nul') do set "RECENT_UV=%%a.%%b"
for %%v in (0 1 2 3 4 5 6 7 8 9) do if "%RECENT_UV%"=="0.%%v" set "RECENT_UV="
exit /b

:install_uv
set "PYTHON=py"
%PYTHON% -m pip --version <nul >nul 2>nul
if not %errorlevel%==0 set "PYTHON=python"
%PYTHON% -m pip --version <nul >nul 2>nul
if not %errorlevel%==0 goto no_python
%PYTHON% -m pip install --quiet --disable-pip-version-check --upgrade --only-binary uv --target "%ROOT%\.tools" uv <nul 1>&2
exit /b

:no_python
set "UV_UNMANAGED_INSTALL=%ROOT%\.tools\bin"
powershell -NoProfile -ExecutionPolicy Bypass -Command "Invoke-RestMethod https://astral.sh/uv/install.ps1 | Invoke-Expression" <nul 1>&2
exit /b
