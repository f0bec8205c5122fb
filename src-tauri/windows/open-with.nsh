; Lists the game under "Open with" for .json files. Tauri's own file association would make it their default.

!macro NSIS_HOOK_POSTINSTALL
  WriteRegStr SHCTX "Software\Classes\Greenwave.Level" "" "Greenwave level"
  WriteRegStr SHCTX "Software\Classes\Greenwave.Level\shell\open\command" "" '"$INSTDIR\${MAINBINARYNAME}.exe" "%1"'
  WriteRegStr SHCTX "Software\Classes\.json\OpenWithProgids" "Greenwave.Level" ""
!macroend

!macro NSIS_HOOK_POSTUNINSTALL
  DeleteRegValue SHCTX "Software\Classes\.json\OpenWithProgids" "Greenwave.Level"
  DeleteRegKey SHCTX "Software\Classes\Greenwave.Level"
!macroend
