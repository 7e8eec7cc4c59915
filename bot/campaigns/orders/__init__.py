"""Orders on a map, by buttons: the list of forces, then a force's hex, then its action."""

from aiogram import Router

from bot.campaigns.orders import actions, buttons, force_list, hexes
from bot.campaigns.routing import CampaignRouter
from club.buttons import OrdersButton


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.button(OrdersButton, force_list.on_button)
    router.button(buttons.HoldRestButton, force_list.hold_the_rest)
    router.button(buttons.OrdersReadyButton, force_list.say_ready)
    router.button(buttons.HexesButton, hexes.show_hexes)
    router.button(buttons.GoToButton, hexes.go_to)
    router.button(buttons.DetoursButton, hexes.show_detours)
    router.button(buttons.PrepareButton, hexes.prepare)
    router.button(buttons.ClearOrderButton, hexes.clear)
    router.button(buttons.ActionsButton, actions.on_button)
    router.button(buttons.ActButton, actions.act)
    router.button(buttons.TailButton, actions.tail)
    master = CampaignRouter("master")
    master.button(buttons.RivalsButton, force_list.open_rivals)
    router.include_router(master)
    return router
